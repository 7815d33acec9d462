public class BankAccount {
    private final String owner;
    private int balance;

    public BankAccount(String owner, int opening) {
        this.owner = owner;
        balance = opening;
    }

    public void deposit(int amount) {
        if (amount < 1) {
            throw new IllegalArgumentException("cannot deposit " + amount);
        }
        balance += amount;
    }

    public boolean withdraw(int amount) {
        boolean covered = amount <= balance;
        balance -= covered ? amount : 0;
        return covered;
    }

    public int getBalance() {
        return balance;
    }

    @Override
    public String toString() {
        return owner + " has " + balance;
    }
}
