at: [1336, 1997, 5]
tags: [moongate, sight]
