at: [2480, 418]
secret: true
fixtures: [{item: forge, at: [2480, 418]}]
