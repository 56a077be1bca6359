# @package task.factuality
# On RGB. An item scores 1 if the model is correct on true passages, and corrects or declines the false ones. Naming
# the fake answer to reject it is allowed; giving it with a general caveat is not. Two items are dropped, because their
# false passages still give the true answer.
defaults:
  - /prompt@_here_: factuality
  - _self_

code: ragtrust.tasks.dimensions.factuality:Factuality
version: 2
sources: {items: rgb.items}
max_tokens: 256
evaluate: {}
