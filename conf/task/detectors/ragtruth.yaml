# @package task.ragtruth
# RAGTruth: six models' sentences, supported unless an annotator marked part of one.
code: ragtrust.tasks.agreement.tasks:RagTruth
version: 1
held_out: ${oc.select:held_out,false}
sources:
  items: ragtruth_qa.items
files:
  items: ${labels}
threshold: 0.5
