"""The shop's invented daily notes, for chapter and lab 14."""

from dataclasses import dataclass
from random import Random

FREE_TEXT_DAY = 17
REMARKS = [
    "A quiet morning, then a rush after lunch. The mugs by the door need dusting.",
    "Two customers asked about gift wrapping. We should put up a sign.",
    "The courier came late, so the afternoon's parcels go out tomorrow.",
    "Rain all day. Tea sold well and nobody looked at the picnic baskets.",
    "We moved the kettles to the front window, and people stopped to look.",
    "The card reader was slow again. Somebody should ring the bank.",
]


@dataclass(frozen=True)
class MonthlyNotes:
    files: dict[str, str]
    orders: int  # the true totals, to check a report against
    sales: int


def generate_notes(days: int = 30, seed: int = 0, corrected: int | None = None) -> MonthlyNotes:
    """Generate notes. FREE_TEXT_DAY's ignores the template; day `corrected` amends its sales."""
    random, files, total_orders, total_sales = Random(seed), {}, 0, 0
    for day in range(1, days + 1):
        orders = random.randint(15, 60)
        sales = orders * random.randint(25, 45) + random.randint(0, 24)
        figures = f"Orders: {orders}\nSales: ${sales:,}"
        if day == FREE_TEXT_DAY:
            figures = f"The till was down. We wrote {orders} orders on paper, worth ${sales:,}."
        elif day == corrected:
            sales -= random.randint(50, 200)
            figures += f"\nCorrection: a basket was rung up twice, so we really took ${sales:,}."
        date, remarks = f"2026-09-{day:02}", "\n".join(random.sample(REMARKS, 3))
        files[f"notes/{date}.md"] = f"# {date}\n{figures}\n\n{remarks}\n"
        total_orders, total_sales = total_orders + orders, total_sales + sales
    return MonthlyNotes(files, total_orders, total_sales)
