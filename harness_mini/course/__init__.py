"""The teaching apparatus. The harness never imports it.

chapters/       for each chapter, everything that its notebooks import
display/        traces, tables, charts, figures and widgets
grading/        lab checks and `harness-mini grade`
install/        `init`, `lab`, `doctor` and `export`
authoring/      the notebook build, which `build` runs
samples/        sample projects and data; `sample_project` makes temporary copies
real_model      helpers for the cells that call a real model

The user pages document these by their paths: bugfix/, scripts/, payments, shop_server, and the
recorded experiments planted_facts, reviews, rule_fading and rule_or_hook.
"""

from harness_mini.models.lazy_sdk import SDK_PACKAGES, enable_lazy_sdk_imports

enable_lazy_sdk_imports(SDK_PACKAGES)
