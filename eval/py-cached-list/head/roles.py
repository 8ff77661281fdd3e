import json
from functools import cache
from pathlib import Path


@cache
def roles_of(plan: str) -> list[str]:
    plans = json.loads(Path(__file__).with_name("plans.json").read_text())
    return plans[plan]["roles"]
