"""Problems and the toolbox as data, and what loads them."""
