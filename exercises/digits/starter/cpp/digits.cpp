#include <iostream>

int main() {
    // Write your program here.
    return 0;
}
