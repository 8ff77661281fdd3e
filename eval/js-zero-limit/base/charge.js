const DEFAULT_RETRIES = 3;

export async function charge(gateway, account, amount) {
  const retries = DEFAULT_RETRIES;
  for (let attempt = 0; ; attempt++) {
    try {
      return await gateway.charge(account.id, amount);
    } catch (error) {
      if (!error.transient || attempt >= retries) throw error;
    }
  }
}
