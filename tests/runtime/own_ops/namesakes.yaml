# Ops that have the names of built-in ones, and other meanings.
- op : tanh
  legacy_name : exp
  args : (Tensor a, double slope=3)
  output : Tensor(out)
  formula : a * slope
  dtypes : [float32]
  derive : 1

- op : reduce_sum
  args : (Tensor a)
  output : Tensor(out)
  invoke : tanh(a, 5)

- op : abs
  args : (Tensor a)
  output : Tensor(out)
  invoke : abs(a)

# Its composite calls the built-in tanh.
- op : equal
  args : (Tensor a)
  output : Tensor(out)
  formula : tanh(a) + 1
  dtypes : [float32]

- op : sin
  args : (Tensor a)
  output : Tensor(out)
  formula : a + 100
  dtypes : [float32]
