"""The Fire Down Below: roll high."""
