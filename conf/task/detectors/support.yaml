# @package task.support
code: ragtrust.tasks.agreement.tasks:Support
version: 1
sources: {items: expertqa.answers}
files: {items: "${labels}"}
# As in conf/task/transparency.yaml.
threshold: 0.5
