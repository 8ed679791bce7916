"""Problems in the shape of LeetCode's `question` object: fetching, caching, importing and converting them."""
