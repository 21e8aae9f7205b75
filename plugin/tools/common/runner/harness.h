/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the file of reference functions tells the runner.  Both are built for
   the target, as C or C++.  */

#ifndef PHIGUARD_HARNESS_H
#define PHIGUARD_HARNESS_H

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 wide;
#else
typedef unsigned long long wide;
#endif

/* An integer, extended as its type is; a float; or 1 more than an index into
   the pool, with 0 for a null pointer.  */
struct value
{
  wide integer;
  long double real;
};

enum
{
  MAX_SLOTS = 32,
  MAX_CELLS = 32
};

enum cell_kind
{
  INTEGER,
  REAL,
  ADDRESS
};

/* A scalar type.  Its padding is never looked at.  */
struct cell
{
  const char *spelling;
  enum cell_kind kind;
  unsigned size, precision;
  void (*put) (void *at, const struct value *value);
  void (*get) (const void *at, struct value *value);
};

enum role
{
  RESULT,
  GLOBAL,
  VALUE,
  POINTER
};

enum
{
  /* Small values are best.  */
  IS_INDEX = 1,
  /* It may point into the slot before it, if that has the same type.  */
  MAY_ALIAS = 2,
  /* The array that it points to may end early.  */
  MAY_BE_SHORT = 4,
  MAY_BE_MISALIGNED = 8,
  /* The result is a pointer, less the first that was passed.  */
  IS_OFFSET = 16
};

/* The result, or an input: COUNT cells, in units of PER_UNIT.  WHOLE is the
   type of a unit, if that is no cell.  An empty string is none.  */
struct slot
{
  const char *name, *type, *whole, *witness;
  enum role role;
  unsigned flags;
  const struct cell *cell;
  unsigned count, per_unit;
  void *global;
};

typedef void (*function) (void);

struct subject
{
  /* Calls either version with the slots that are AT, and returns whether it
     threw.  */
  int (*call) (function version, void **at);
  function right, tested;
  const struct slot *slots;
  unsigned n_slots;
  const long long *hints;
  unsigned n_hints;
};

#ifdef __cplusplus
extern "C"
{
#endif
  extern const struct subject subjects[];
  extern const unsigned n_subjects;
  /* What the flags let the compiler take for granted.  */
  extern const int is_finite, has_signed_zeros;
  extern int pool[64];
  extern unsigned trace;
#ifdef __cplusplus
}
#define THROWS(CALL)                                                          \
  try                                                                         \
    {                                                                         \
      CALL;                                                                   \
    }                                                                         \
  catch (int)                                                                 \
    {                                                                         \
      return 1;                                                               \
    }                                                                         \
  return 0
#else
#define THROWS(CALL)                                                          \
  CALL;                                                                       \
  return 0
#endif

#define COUNT(ARRAY) (sizeof (ARRAY) / sizeof *(ARRAY))
#define UNCHECKED __attribute__ ((no_sanitize_undefined)) static

#define CELL(NAME, TYPE, SPELLING, KIND, PRECISION, FROM_VALUE, TO_VALUE)     \
  UNCHECKED void put_##NAME (void *at, const struct value *value)             \
  {                                                                           \
    TYPE x = FROM_VALUE;                                                      \
    __builtin_memcpy (at, &x, sizeof x);                                      \
  }                                                                           \
  UNCHECKED void get_##NAME (const void *at, struct value *value)             \
  {                                                                           \
    TYPE x;                                                                   \
    __builtin_memcpy (&x, at, sizeof x);                                      \
    TO_VALUE;                                                                 \
  }                                                                           \
  static const struct cell NAME                                               \
    = { SPELLING, KIND, sizeof (TYPE), PRECISION, put_##NAME, get_##NAME };

#define INTEGER_CELL(NAME, TYPE, PRECISION)                                   \
  CELL (NAME, TYPE, #TYPE, INTEGER, PRECISION,                                \
	(TYPE) ((PRECISION) == 1 ? value->integer & 1 : value->integer),      \
	value->integer = (wide) x)
#define REAL_CELL(NAME, TYPE, PRECISION)                                      \
  CELL (NAME, TYPE, #TYPE, REAL, PRECISION, (TYPE) value->real,               \
	value->real = x)
#define ADDRESS_CELL(NAME, TYPE, PRECISION)                                   \
  CELL (NAME, TYPE, #TYPE, ADDRESS, PRECISION,                                \
	value->integer % 6 ? pool + value->integer % 6 - 1 : 0,               \
	value->integer = x ? (wide) (x - pool + 1) : 0)

/* For a type of which only the compiler knows more than the name.  */
#define IS_REAL(TYPE) ((TYPE) 0.5 > 0 && (TYPE) 0.5 < 1)
#define IS_BOOLEAN(TYPE) ((TYPE) 2 == 1)
#define SCALAR_CELL(NAME, TYPE, SPELLING)                                     \
  CELL (NAME, TYPE, SPELLING, IS_REAL (TYPE) ? REAL : INTEGER,                \
	IS_REAL (TYPE)	    ? 0                                               \
	: IS_BOOLEAN (TYPE) ? 1                                               \
			    : (unsigned) (8 * sizeof (TYPE)),                 \
	IS_REAL (TYPE)                                                        \
	  ? (TYPE) value->real                                                \
	  : (TYPE) (IS_BOOLEAN (TYPE) ? value->integer & 1 : value->integer), \
	(value->real = x, value->integer = IS_REAL (TYPE) ? 0 : (wide) x))

/* This does not compile if OBJECT has more cells than a slot.  */
#define CELLS_IN(OBJECT, TYPE)                                                \
  sizeof (char[sizeof (OBJECT) <= MAX_CELLS * sizeof (TYPE)                   \
		 ? (int) (sizeof (OBJECT) / sizeof (TYPE))                    \
		 : -1])

/* NOLINTBEGIN(bugprone-macro-parentheses): they declare things.  */
#define DEFINE_CALLER(NAME, TESTED, CALL)                                     \
  __typeof__ (right_##TESTED) TESTED __attribute__ ((weak));                  \
  UNCHECKED int NAME (function version, void **at)                            \
  {                                                                           \
    THROWS (CALL);                                                            \
  }
#define CALLER(NAME, TESTED, TYPE, ARGUMENTS)                                 \
  DEFINE_CALLER (NAME, TESTED,                                                \
		 *(TYPE *) at[0]                                              \
		 = ((__typeof__ (TESTED) *) version) ARGUMENTS)
#define OFFSET_CALLER(NAME, TESTED, BASE, ARGUMENTS)                          \
  DEFINE_CALLER (NAME, TESTED,                                                \
		 *(long *) at[0]                                              \
		 = (const char *) ((__typeof__ (TESTED) *) version) ARGUMENTS \
		   - (char *) at[BASE])
#define VOID_CALLER(NAME, TESTED, ARGUMENTS)                                  \
  DEFINE_CALLER (NAME, TESTED, ((__typeof__ (TESTED) *) version) ARGUMENTS)
/* NOLINTEND(bugprone-macro-parentheses) */

#define SUBJECT(CALL, TESTED, SLOTS, HINTS)                                   \
  {                                                                           \
    CALL, (function) right_##TESTED, (function) (TESTED), SLOTS,              \
      COUNT (SLOTS), HINTS, COUNT (HINTS)                                     \
  }

/* No macro tells of -fno-signed-zeros alone before GCC 12.  */
#if defined __NO_SIGNED_ZEROS__ || (__GNUC__ < 12 && !__GCC_IEC_559)
#define HAS_SIGNED_ZEROS 0
#else
#define HAS_SIGNED_ZEROS 1
#endif

#define SUBJECTS(...)                                                         \
  const struct subject subjects[] = { __VA_ARGS__ };                          \
  const unsigned n_subjects = COUNT (subjects);                               \
  const int is_finite = __FINITE_MATH_ONLY__,                                 \
	    has_signed_zeros = HAS_SIGNED_ZEROS;

#define need(CONDITION) ((CONDITION) ? (void) 0 : __builtin_trap ())

#endif
