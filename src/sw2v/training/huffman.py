"""Huffman trees for hierarchical softmax."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True)
def huffman_paths(
    weights: np.ndarray, lightest_first: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each leaf's path length, the paths end to end, and each inner node's weight.

    A path runs from the root; an entry is an inner node times two, plus the branch taken.
    """
    leaves = len(weights)
    node_weights = np.zeros(max(leaves - 1, 0))
    # Leaves, then inner nodes. Inner nodes are made in order of weight, so two queues suffice.
    parents = np.zeros(leaves + len(node_weights), np.int64)
    next_leaf = next_node = 0
    for node in range(len(node_weights)):
        for branch in range(2):
            if next_leaf < leaves and (
                next_node == node or weights[lightest_first[next_leaf]] <= node_weights[next_node]
            ):
                child = lightest_first[next_leaf]
                node_weights[node] += weights[child]
                next_leaf += 1
            else:
                child = leaves + next_node
                node_weights[node] += node_weights[next_node]
                next_node += 1
            parents[child] = 2 * node + branch

    depths = np.zeros(len(parents), np.int64)
    for child in range(len(parents) - 2, -1, -1):
        depths[child] = depths[leaves + parents[child] // 2] + 1
    paths = np.empty(depths[:leaves].sum(), np.int64)
    start = 0
    for leaf in range(leaves):
        child = leaf
        for depth in range(depths[leaf] - 1, -1, -1):
            paths[start + depth] = parents[child]
            child = leaves + parents[child] // 2
        start += depths[leaf]
    return depths[:leaves], paths, node_weights
