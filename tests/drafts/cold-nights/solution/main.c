#include <stdio.h>
int main(void) {
    int n, t, cold = 0, hi = 0;
    printf("How many nights? ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        printf("Temperature: ");
        scanf("%d", &t);
        if (t < 0) cold++;
        if (i == 0 || t > hi) hi = t;
    }
    if (n == 0) printf("No data.\n");
    else printf("Freezing nights: %d\nHighest: %d\n", cold, hi);
    return 0;
}
