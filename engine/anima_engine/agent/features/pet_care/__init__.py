"""Buying, feeding, stabling, commanding and looking for pets."""
