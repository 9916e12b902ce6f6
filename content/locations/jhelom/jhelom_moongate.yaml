at: [1499, 3771, 5]
tags: [moongate]
