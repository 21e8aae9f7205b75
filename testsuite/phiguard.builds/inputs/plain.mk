CFLAGS = -O2

program: main.o larger.o
	$(CC) $(CFLAGS) -o $@ $^
