# This folder is the bundled world, so there is nothing under it to build on.
format: 1
extends: nothing
