import json
from pathlib import Path


def roles_of(plan: str) -> list[str]:
    plans = json.loads(Path(__file__).with_name("plans.json").read_text())
    return plans[plan]["roles"]
