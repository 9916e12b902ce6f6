at: [1336, 1997, 5]
tags: [sight]
