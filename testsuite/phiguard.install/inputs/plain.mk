CFLAGS += -O2 -flto -fPIC

program: main.o libpart.so
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -Wl,-rpath,'$$ORIGIN'

libpart.so: library.o
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@ $^
