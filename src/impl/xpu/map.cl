// The elementwise kernel. Neighbouring work-items take neighbouring chunks, and each loads all its
// inputs before it stores, so an output may be an input.
#define WANTED(i) (p##i != 0)

kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) ATTRIBUTES layout nest, int rank,
                INDEX chunk_count, long first_group) {
  INDEX index = GLOBAL_ID;
  if (index >= chunk_count) return;
  position here = advance(start_of(&nest), &nest, 0, rank, index);
  INPUTS(DECLARE_CHUNK)
  OUTPUTS(DECLARE_CHUNK)
  INPUTS(LOAD_CHUNK)
  EACH_LANE {
    INPUTS(DECODE_LANE)
    OUTPUTS(DECLARE_VALUE)
    ELEMENT;
    OUTPUTS(ENCODE_LANE)
  }
  OUTPUTS(STORE_CHUNK)
}
