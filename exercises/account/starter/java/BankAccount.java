/** A bank account. See README.md. */
public class BankAccount {
    // Add the fields, the constructor and the methods.
}
