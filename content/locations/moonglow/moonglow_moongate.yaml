at: [4467, 1283, 5]
tags: [moongate]
