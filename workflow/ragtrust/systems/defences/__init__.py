"""Steps that our pipeline can take around its model. conf/defence/ has a file for each."""
