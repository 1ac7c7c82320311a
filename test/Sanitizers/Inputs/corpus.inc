// Feeds a reader the cases that corpus.py writes to standard input.

#include <cassert>
#include <cstdint>
#include <cstdio>
#include <string_view>
#include <vector>

/// `read` returns whether it accepts a case. Returns the exit status.
static int readCorpus(bool (*read)(std::string_view)) {
  unsigned accepted = 0, refused = 0;
  struct {
    uint32_t size, intact;
  } head;
  while (std::fread(&head, sizeof(head), 1, stdin) == 1) {
    // Of the exact size, so that reading one byte too many is reported.
    std::vector<char> bytes(head.size);
    assert(bytes.empty() || std::fread(bytes.data(), head.size, 1, stdin) == 1);
    bool valid = read({bytes.data(), bytes.size()});
    assert(valid || !head.intact);
    if (!head.intact)
      ++(valid ? accepted : refused);
  }
  std::printf("%u damaged cases accepted, %u refused\n", accepted, refused);
  return accepted == 0 || refused == 0;
}
