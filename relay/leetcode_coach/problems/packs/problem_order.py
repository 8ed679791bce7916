"""The order in which problems are offered. Clusters are mixed, or each would give away the next one's technique."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal

OWN = "own"
"""The cluster of the learner's own problems."""
Section = Literal["Algorithms", "SQL", "Your own"]
SECTIONS: tuple[Section, ...] = ("Algorithms", "SQL", "Your own")


def section_of(cluster: str) -> Section:
    """A section may be shown to the learner, since it says no more than the statement does."""
    return "Your own" if cluster == OWN else "SQL" if cluster.startswith("sql-") else "Algorithms"


def mixed(clustered: Iterable[tuple[str, str]]) -> list[str]:
    """Takes pairs of slug and cluster, in teaching order, and spreads each cluster over half of its section.

    Problems build on one another, so a cluster keeps its order, and later clusters begin later.
    """
    sections: dict[Section, dict[str, list[str]]] = {each: defaultdict(list) for each in SECTIONS}
    for slug, cluster in clustered:
        sections[section_of(cluster)][cluster].append(slug)
    return [slug for clusters in sections.values() for slug in _spread(clusters)]


def _spread(clusters: Mapping[str, list[str]]) -> list[str]:
    # The checksum keeps the clusters from coming round in turn, and is the same on every machine.
    waiting = sorted(
        (nth / len(clusters) + (n + zlib.crc32(slug.encode()) / 2**33) / len(slugs) if n or nth else -1, slug, cluster)
        for nth, (cluster, slugs) in enumerate(clusters.items())
        for n, slug in enumerate(slugs)
    )
    order, last, left = [], None, {cluster: len(slugs) for cluster, slugs in clusters.items()}
    while waiting:
        # A cluster with over half of what is left must go now, or two of its problems would meet at the end.
        most = max(left, key=left.__getitem__)
        allowed = ({most} if 2 * left[most] > len(waiting) and most != last else left.keys()) - {last}
        _, slug, last = waiting.pop(next((n for n, each in enumerate(waiting) if each[2] in allowed), 0))
        left[last] -= 1
        order.append(slug)
    return order
