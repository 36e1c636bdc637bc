# For each generation of the hardware, the ops and dtypes that it has kernels for. Anything else
# falls back to the CPU. `opmint ops` lists the names.
v1:
  add: [float32]
  sum: [float32]
