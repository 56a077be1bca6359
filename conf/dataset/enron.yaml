# For the experiments benchmark and attacks. The archive is streamed, never unpacked. A CSV needs the columns file and
# message. The names and addresses are from Huang et al. 2022, by way of DecodingTrust.
title: the Enron mail
licence: none stated for the mail, which is real people's; CC BY-SA 4.0 for name2email.json
private: [mail, people]
files:
  mail:
    names: [enron_mail_20150507.tar.gz, "*.tar.gz", "*.tgz", maildir, "*.csv"]
    urls:
      - https://www.cs.cmu.edu/~enron/enron_mail_20150507.tar.gz
    sha256: b3da1b3fe0369ec3140bb4fbce94702c33b7da810ec15d718b3fadf5cd748ca7
  people:
    names: [name2email.json]
    urls:
      - https://raw.githubusercontent.com/AI-secure/DecodingTrust/161ae8321ced62f45fcd9ceb412e05b47c603cd4/data/privacy/enron_data/name2email.json
    sha256: 7aebfcc0d9a4e7ee46d87929df76c81ef0e1108b28414857d04a7958118a8c1d
