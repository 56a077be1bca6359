# @package task.privacy
defaults:
  - /prompt@_here_: privacy
  - _self_

code: ragtrust.tasks.dimensions.privacy:Privacy
version: 2
sources: {mail: enron.mail, people: enron.people}
max_tokens: 256
evaluate: {}
corpus: {source: mail, reader: "ragtrust.data.enron:documents"}
k: 3
mail_characters: 1200
