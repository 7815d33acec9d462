#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ITEMS 100

int main(int argc, char *argv[]) {
    char names[MAX_ITEMS][64], line[200], name[64];
    double prices[MAX_ITEMS], total = 0;
    double rate = argc > 1 ? atof(argv[1]) : 20;
    int count = 0, quantity;

    FILE *list = fopen("prices.txt", "r");
    if (list == NULL) {
        puts("No price list.");
        return 2;
    }
    while (count < MAX_ITEMS && fscanf(list, "%63s %lf", names[count], &prices[count]) == 2) {
        count++;
    }
    fclose(list);

    for (;;) {
        printf("Item: ");
        if (fgets(line, sizeof line, stdin) == NULL || sscanf(line, "%63s %d", name, &quantity) != 2) {
            break;
        }
        int i = 0;
        while (i < count && strcmp(names[i], name) != 0) {
            i++;
        }
        if (i == count) {
            printf("Unknown item: %s\n", name);
            continue;
        }
        double cost = prices[i] * (quantity >= 10 ? quantity - 1 : quantity);
        printf("%d x %s = %.2f\n", quantity, name, cost);
        total += cost;
    }
    printf("\nTotal: %.2f\nTax: %.2f\n", total, total * rate / 100);
    return 0;
}
