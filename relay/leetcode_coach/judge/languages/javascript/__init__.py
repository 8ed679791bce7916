"""JavaScript runs on QuickJS. Start at `harness`. The scripts in `js/` supply what Node and the site provide."""

from leetcode_coach.judge.languages.interface import Language

# The count of steps includes handing the input to QuickJS, so it is never less than linear.
JAVASCRIPT = Language(
    "javascript", "functions", f"{__name__}.harness", packages=("quickjs",), measures="passes over the input"
)
