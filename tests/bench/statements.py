"""Checks the Markdown, the text and what is derived, over a file of recorded `question` objects.

Usage: statements.py FILE.jsonl. It exits with 1 if any statement fails a check.
"""

import html
import re
import sys
import time
from collections import Counter
from pathlib import Path

from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from leetcode_coach import fetch_problem, shape
from leetcode_coach.core import fallback_key
from leetcode_coach.core.fallback_key.bounds import size_of
from leetcode_coach.core.grading.answers import grade_answer
from leetcode_coach.core.names import leaked_names
from leetcode_coach.library.questions import as_dict
from leetcode_coach.problems import toolbox_file
from leetcode_coach.problems.questions import recordings
from leetcode_coach.problems.questions.to_problem import problem_from

BOX = toolbox_file.load_safe()
READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
WRITTEN = {"p", "strong", "code", "pre", "a", "ul", "ol", "li", "br", "blockquote"}
WRITTEN |= {"table", "thead", "tbody", "tr", "th", "td"}


def squeezed(text):
    return re.sub(r"[\s|\u0332]", "", text)


def faults(question, problem):
    """The Markdown is read back by a CommonMark parser, and held against the site's own HTML."""
    source = BeautifulSoup(question.content, "html.parser")
    page = BeautifulSoup(READER.render(problem.statement), "html.parser")
    links = {html.unescape(a["href"]) for a in page.find_all("a")}
    for a in page.find_all("a", string=re.compile("^(Figure|Video)")):
        a.extract()
    text = squeezed(page.get_text())
    hidden = [squeezed(tag.extract().get_text()) for tag in source.select("style, [style*='opacity: 0']")]
    bare = {"source": source.get_text(), "text": question.text}
    bare = {name: re.sub(r"[\W_]", "", each) for name, each in bare.items()}
    powers = [f"{base}^{power}" for base, power in re.findall(r"(\d+)<sup>(\d+)\s*</sup>", question.content)]
    hints = fallback_key.hints_for(problem, BOX)
    rungs = " ".join(hints.idea + hints.code)
    right_shape = f"shape: columns {', '.join(problem.columns) or 'id'}; one row per customer; no grouping"
    checks = {
        "reads back as the same text": text == squeezed(question.text),
        "the text keeps every letter and digit": bare["source"] == bare["text"],
        "no markup but what was meant": {tag.name for tag in page.find_all(True)} <= WRITTEN,
        "keeps its list items and table rows": all(len(page(name)) == len(source(name)) for name in ("li", "tr")),
        "exponents": all(power in text for power in powers),
        "ordinals": not re.search(r"\^\(?(?:st|nd|rd|th)\b", problem.statement),
        "no entity or odd space": not re.search(r"&(?:lt|gt|amp|nbsp|quot|#\d+);|[\xa0\u200b\r]", problem.statement),
        "hidden elements": not any(each and each in text for each in hidden),
        "figures": sum(link.startswith("http") for link in links) >= len({img["src"] for img in source("img")}),
        "hints name no entry": not leaked_names(rungs, (), BOX),
        "hints name no tag": not any(re.search(rf"(?i)\b{re.escape(tag)}\b", rungs) for tag in problem.tags),
        "the example's columns pass": problem.kind != "sql" or grade_answer(2, right_shape, problem, BOX).passed,
    }
    return [name for name, ok in checks.items() if not ok]


def main(path):
    counts, failed, spent = Counter(), 0, 0.0
    for line, question in recordings.read(Path(path)):
        if isinstance(question, str):
            sys.exit(f"line {line}: {question}")
        began = time.process_time()
        problem = problem_from(question)
        spent += time.process_time() - began
        sql = question.category_title == "Database"
        found = faults(question, problem) if question.content else []
        rendered = fetch_problem.render(as_dict(question), "python3")
        if not sql == (problem.kind == "sql") == shape.is_sql(rendered):
            found.append("SQL or not")
        for fault in found:
            print(f"{problem.slug}: {fault}")
        failed += bool(found)
        counts["records"] += 1
        if question.content:
            size = size_of(problem.statement)
            counts["SQL statements" if sql else "other statements"] += 1
            counts["SQL, with the result's columns"] += sql and bool(problem.columns)
            counts["other, with a size from the bounds"] += not sql and bool(size)
            counts["other, with a size sure enough to refuse a cost"] += not sql and bool(size and size.sure)
            counts["other, with a likely tool"] += not sql and bool(fallback_key.entries_for(problem, BOX))
    for name, count in sorted(counts.items()):
        print(f"{count:5} {name}")
    print(f"{failed:5} failed a check; {1000 * spent / counts['records']:.1f} ms of CPU a statement")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
