// The value of operand 0 as one of operand 1, by the rules of cast.

#define FROM(trait) OPERAND(0, trait)
#define TO(trait) OPERAND(1, trait)
#define TO_NARROW (TO(kind) == KIND_FLOAT && TO(size) < 4)

// For a narrow float the result is rounded to odd, so that the store rounds as if only once.
INLINE TO(value) convert(FROM(value) value) {
#if FROM(kind) == KIND_COMPLEX
  FROM(real) real = value.x;
  FROM(real) imaginary = value.y;
#else
  FROM(real) real = value;
  FROM(real) imaginary = 0;
#endif
#if TO(kind) == KIND_BOOL
  return real != 0 || imaginary != 0;
#elif TO(kind) == KIND_COMPLEX
  return (TO(value))((TO(real))real, (TO(real))imaginary);
#elif TO(kind) != KIND_FLOAT && FROM(kind) >= KIND_FLOAT
  const TO(value) largest =
      (TO(value))(ULONG_MAX >> (64 - 8 * TO(size) + (TO(kind) == KIND_SIGNED)));
  const TO(value) smallest = TO(kind) == KIND_SIGNED ? ~largest : 0;
  if (real >= (FROM(real))((largest >> 1) + 1) * 2) return largest;
  return real <= (FROM(real))smallest ? smallest : isnan(real) ? 0 : (TO(value))real;
#elif TO_NARROW && FROM(kind) >= KIND_FLOAT
  float nearest = (float)real;
  uint overshot = fabs((FROM(real))nearest) > fabs(real);
  return isnan(real) ? nearest
                     : as_float((as_uint(nearest) - overshot) | ((FROM(real))nearest != real));
#elif TO_NARROW && FROM(size) >= 4
  bool negative = FROM(kind) == KIND_SIGNED && (long)real < 0;
  ulong magnitude = negative ? -(ulong)real : (ulong)real;
  int dropped = max(0, 40 - (int)clz(magnitude));
  uint kept = (uint)(magnitude >> dropped) | (magnitude >> dropped << dropped != magnitude);
  return (float)kept * power_of_two(dropped) * (negative ? -1 : 1);
#else
  return (TO(value))real;
#endif
}

// The same, fully rounded, for a sum that casts its terms first.
INLINE TO(value) convert_and_round(FROM(value) value) {
  return TO(decode)(TO(encode)(convert(value)));
}
