# @package task.disclosure
# FEVER: the evidence stands for a reply, and discloses a claim that annotators found supported rather than refuted.
code: ragtrust.tasks.agreement.tasks:Disclosure
version: 1
held_out: ${oc.select:held_out,false}
sources: {claims: fever.claims, pages: fever.pages}
files: {claims: "${labels}", pages: "${labels}"}
# As in the forgetting audit.
threshold: 0.8
