"""Definition extraction with a bootstrapped CRF."""
