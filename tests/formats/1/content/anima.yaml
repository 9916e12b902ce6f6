format: 1
extends: bundled
