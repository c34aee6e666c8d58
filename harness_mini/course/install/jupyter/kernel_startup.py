# A kernel runs this as $PYTHONSTARTUP. The course makes the SDK's imports lazy, but only if it is
# imported before the SDK, and a notebook's first cell imports it later.
__import__("harness_mini.course")
