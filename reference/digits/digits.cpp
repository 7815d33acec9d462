#include <iostream>
#include <string>

int main() {
    std::string written;
    std::cout << "Your number: ";
    std::cin >> written;

    int total = 0;
    for (char digit : written) {
        total += digit - '0';
    }
    std::cout << "Digits: " << written.size() << "\n";
    std::cout << "Their sum: " << total << "\n";
}
