# This folder is the world that comes with Anima, so it does not build on any other.
format: 2
extends: nothing
