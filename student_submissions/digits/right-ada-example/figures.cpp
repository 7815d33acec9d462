#include <iostream>
using namespace std;

int length(long n) { return n < 10 ? 1 : 1 + length(n / 10); }

int added(long n) { return n == 0 ? 0 : n % 10 + added(n / 10); }

int main() {
    long n;
    cout << "Give me a number (0 or more)" << endl;
    cin >> n;
    cout << n << " is " << length(n) << " figure(s) long, and they add up to " << added(n) << "." << endl;
}
