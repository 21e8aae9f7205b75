/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A packet filter in the style of a kernel: bit-fields, asm, barriers, hints
   and assumptions.  Exits with 0 if it accounts for every packet.  */

#include <linux/ip.h>
#include <linux/tcp.h>
#include <stdbool.h>

#define unlikely(x) __builtin_expect (!!(x), 0)
#define assume(x) ((x) ? (void) 0 : __builtin_unreachable ())
#define barrier() __asm__ volatile("" : : : "memory")
#define hide(x) __asm__("" : "+r"(x))
#define read_once(x) (*(volatile __typeof__ (x) *) &(x))
#define bug_on(x) (unlikely (x) ? __builtin_trap () : (void) 0)

enum
{
  PACKETS = 4096,
  FLOWS = 256,
  RING = 64,
  WORD = 8 * sizeof (long)
};

enum state
{
  CLOSED,
  OPENING,
  OPEN,
  CLOSING
};

struct packet
{
  struct iphdr ip;
  struct tcphdr tcp;
};

struct flow
{
  unsigned state : 2, congested : 1, urgent : 1, scale : 4, retries : 3;
  unsigned next, window, average, accepted;
};

struct ring
{
  unsigned head, tail;
  const struct packet *slots[RING];
};

static struct packet packets[PACKETS];
static struct flow flows[FLOWS];
static unsigned long active[FLOWS / WORD];

/* Clamps INDEX without a branch that could be mispredicted.  */
static inline unsigned long
safe_index (unsigned long index, unsigned long size)
{
  unsigned long mask = index < size ? -1UL : 0;
  hide (mask);
  return index & mask;
}

bool
is_malformed (const struct packet *p)
{
  if (unlikely (p->ip.version != 4 || p->ip.ihl < 5 || p->tcp.doff < 5))
    return true;
  if (p->tcp.syn && (p->tcp.fin || p->tcp.rst))
    return true;
  return !p->ip.ttl || (p->tcp.fin && p->tcp.urg && p->tcp.psh);
}

bool
same_flags (const struct tcphdr *a, const struct tcphdr *b)
{
  return a->fin == b->fin && a->syn == b->syn && a->rst == b->rst
	 && a->psh == b->psh && a->ack == b->ack && a->urg == b->urg
	 && a->ece == b->ece && a->cwr == b->cwr;
}

unsigned
checksum (const unsigned char *bytes, unsigned length)
{
  unsigned sum = 0;
  assume (length > 0 && length % 4 == 0);
  for (unsigned i = 0; i < length; i += 2)
    {
      sum += bytes[i] << 8 | bytes[i + 1];
      if (sum > 0xffff)
	sum -= 0xffff;
    }
  return sum;
}

unsigned
segments (unsigned bytes, unsigned size)
{
  assume (size != 0);
  return bytes ? (bytes - 1) / size + 1 : 0;
}

unsigned
next_bit (const unsigned long *map, unsigned size, unsigned start)
{
  assume (size % WORD == 0);
  for (; start < size; start = (start | (WORD - 1)) + 1)
    {
      unsigned long rest = map[start / WORD] >> start % WORD;
      unsigned skipped = rest ? __builtin_ctzl (rest) : WORD;
      if (skipped < WORD)
	return start + skipped;
    }
  return size;
}

void
track (struct flow *flow, const struct tcphdr *tcp)
{
  switch (tcp->rst ? CLOSING : flow->state)
    {
    case CLOSED:
      if (tcp->syn && !tcp->ack)
	flow->state = OPENING;
      break;
    case OPENING:
      if (tcp->ack)
	flow->state = OPEN;
      else if (flow->retries < 7)
	flow->retries++;
      break;
    case OPEN:
      flow->state = tcp->fin ? CLOSING : OPEN;
      break;
    case CLOSING:
      flow->state = CLOSED;
      flow->retries = 0;
      break;
    default:
      __builtin_unreachable ();
    }
  if (tcp->ece && !tcp->cwr)
    flow->congested = 1;
  else
    flow->congested = 0;
  if (tcp->urg && !flow->urgent && !flow->congested)
    flow->urgent = 1;

  unsigned sequence = __builtin_bswap32 (tcp->seq);
  if ((int) (sequence - flow->next) > 0)
    flow->next = sequence;
  unsigned window = __builtin_bswap16 (tcp->window) << flow->scale;
  window = window < 536 ? 536 : window > 60000 ? 60000 : window;
  flow->window = flow->congested ? window / 2 : window;
  int error = segments (flow->window, 536 + flow->retries) - flow->average;
  flow->average += error < 0 ? -(-error >> 3) : error >> 3;
  flow->accepted++;
}

bool
enqueue (struct ring *ring, const struct packet *p)
{
  if (ring->head - read_once (ring->tail) >= RING)
    return false;
  ring->slots[ring->head % RING] = p;
  barrier ();
  read_once (ring->head) = ring->head + 1;
  return true;
}

/* Returns the number of packets dropped.  */
unsigned
drain (struct ring *ring)
{
  unsigned dropped = 0;
  while (ring->tail != __atomic_load_n (&ring->head, __ATOMIC_ACQUIRE))
    {
      const struct packet *p = ring->slots[ring->tail++ % RING];
      bug_on (!p);
      if (is_malformed (p) || same_flags (&p->tcp, &packets[0].tcp))
	{
	  dropped++;
	  continue;
	}
      unsigned hash = checksum ((const unsigned char *) p, sizeof *p);
      unsigned long index = safe_index (hash % 300, FLOWS);
      track (&flows[index], &p->tcp);
      active[index / WORD] |= 1UL << index % WORD;
    }
  return dropped;
}

int
main (void)
{
  enum
  {
    ROUNDS = 2500
  };
  static struct ring ring;
  unsigned seed = 1, seen = 0;
  for (unsigned i = 0; i < sizeof packets; i++)
    {
      seed = seed * 1664525 + 1013904223;
      ((unsigned char *) packets)[i] = seed >> 24;
    }
  for (unsigned i = 0; i < PACKETS; i++)
    {
      packets[i].ip.version = 4;
      packets[i].ip.ihl |= 5;
    }
  for (unsigned i = 0; i < ROUNDS * PACKETS; i++)
    while (!enqueue (&ring, &packets[i % PACKETS]))
      seen += drain (&ring);
  seen += drain (&ring);
  for (unsigned i = 0; (i = next_bit (active, FLOWS, i)) < FLOWS; i++)
    seen += flows[i].accepted;
  return seen != ROUNDS * PACKETS;
}
