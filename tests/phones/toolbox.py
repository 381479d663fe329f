"""The tools that come from npm."""

from pathlib import Path

TOOLS = Path(__file__).with_name("tools")


def serious_findings(page):
    """What axe-core finds on the page as it stands."""
    page.evaluate((TOOLS / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [
        (each["id"], node["html"], node["failureSummary"])
        for each in violations
        for node in each["nodes"]
        if each["impact"] in ("serious", "critical")
    ]
