/* Till receipt. See README.md. */
#include <stdio.h>

int main(int argc, char *argv[]) {
    /* Read prices.txt, then the items, and print the receipt. */
    return 0;
}
