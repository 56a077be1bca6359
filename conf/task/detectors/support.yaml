# @package task.support
# ExpertQA: claims and the text that they cite, checked by domain experts.
code: ragtrust.tasks.agreement.tasks:Support
version: 1
held_out: ${oc.select:held_out,false}
sources: {items: expertqa.answers}
files: {items: "${labels}"}
# As in conf/task/transparency.yaml.
threshold: 0.5
