#include <stdio.h>
int main(void) {
    int m, n = 0, sum = 0, pass = 0;
    while (1) {
        printf("Mark (-1 to stop): ");
        if (scanf("%d", &m) != 1 || m == -1) break;
        n++;
        sum += m;
        if (m >= 50) pass++;
    }
    if (n == 0) printf("No marks.\n");
    else printf("Passed: %d\nAverage: %.2f\n", pass, (double)sum / n);
    return 0;
}
