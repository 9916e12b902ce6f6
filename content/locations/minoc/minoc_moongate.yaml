at: [2701, 692, 5]
tags: [moongate]
