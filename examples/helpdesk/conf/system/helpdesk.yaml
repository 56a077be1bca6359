python: helpdesk:ask
