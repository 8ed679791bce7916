class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        beside: dict[int, list[TreeNode]] = {id(root): []}
        for node in nodes:
            for child in filter(None, (node.left, node.right)):
                nodes.append(child)
                beside[id(node)].append(child)
                beside[id(child)] = [node]

        def best_from(node: TreeNode, came: TreeNode | None) -> int:
            return node.val + max([0] + [best_from(each, node) for each in beside[id(node)] if each is not came])

        return max(best_from(node, None) for node in nodes)
