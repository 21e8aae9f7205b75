AC_INIT([program], [1])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AC_PROG_CC
LT_INIT([disable-static])

dnl Such a probe takes any message for a no.
CFLAGS="$CFLAGS -flto"
AC_LANG_WERROR
AC_COMPILE_IFELSE([AC_LANG_PROGRAM], [], [AC_MSG_ERROR([-flto does not work])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
