class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if node is None:
            return None
        originals = [node]
        for original in originals:
            originals.extend(other for other in original.neighbors if other not in originals)
        copies = [Node(original.val) for original in originals]
        for original, copy in zip(originals, copies, strict=True):
            copy.neighbors = [each for other in original.neighbors for each in copies if each.val == other.val]
        return copies[0]
